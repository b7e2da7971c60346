/// Whether items match a pattern in which a wildcard stands for any run of them.
///
/// Only the latest wildcard is ever retried, so the time is at most the product of the two lengths.
@inlinable package func matchesWithWildcards<Item, Part>(
    _ items: [Item], _ pattern: [Part], isWildcard: (Part) -> Bool, matches: (Item, Part) -> Bool
) -> Bool {
    var item = 0
    var part = 0
    var retry: (item: Int, part: Int)?
    while item < items.count {
        if part < pattern.count, isWildcard(pattern[part]) {
            part += 1
            retry = (item, part)
        } else if part < pattern.count, matches(items[item], pattern[part]) {
            item += 1
            part += 1
        } else if let last = retry {
            item = last.item + 1
            part = last.part
            retry = (item, part)
        } else {
            return false
        }
    }
    return pattern[part...].allSatisfy(isWildcard)
}
