/// One of `count` parts of a site's examples, counted from 1.
package struct Shard: Equatable, Sendable {
    package let index: Int
    package let count: Int

    package init(index: Int, count: Int) {
        self.index = index
        self.count = count
    }
}
