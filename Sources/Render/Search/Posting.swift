import DocgenText

/// An entry of the index: a passage that contains a word, and how much the word counts there.
struct Posting {
    /// The query script gives each a weight, by its raw value, which is below 32.
    struct Rank {
        /// Only in the title or heading that the passage stands under.
        static let context = Rank(rawValue: 0)

        let rawValue: UInt8

        /// Ranks 1 to 4 count occurrences. From 16 on they stand for one occurrence, and hint at the initial of the
        /// next word: that finds a phrase among the many passages that hold its words, for two bits.
        static func inText(occurrences: UInt8, nextInitial: UInt8) -> Rank {
            if occurrences == 1, nextInitial != 0, nextInitial.isASCII { return Rank(rawValue: 16 + nextInitial % 16) }
            return Rank(rawValue: occurrences > 4 ? 4 : min(occurrences, 3))
        }

        /// Ranks 8 to 15: only in code blocks, with the same kind of hint.
        static func inCode(nextInitial: UInt8) -> Rank { Rank(rawValue: 8 + nextInitial % 8) }

        /// Ranks 5 to 7. A word says more about a title than about a heading, and more about a short one.
        static func inHeading(_ heading: String, isTitle: Bool) -> Rank {
            Rank(rawValue: 5 + (isTitle ? 1 : 0) + (heading.utf8.count <= 24 ? 1 : 0))
        }
    }

    var passage: Int32 = 0
    var rank = Rank.context

    /// Appends the passages skipped since the previous posting, times 32, plus the rank.
    ///
    /// The number is written in characters that need no escape in a script: its lowest digits first, in base 32 from
    /// `]` on, and then what is left, below 48, from `(` on. A common word takes one character for each passage.
    @inline(__always) func append(to list: inout [UInt8], after previous: Int32) {
        var number = Int(passage - previous - 1) << 5 | Int(rank.rawValue)
        while number >= 48 {
            list.append(UInt8(ascii: "]") + UInt8(number & 31))
            number >>= 5
        }
        list.append(UInt8(ascii: "(") + UInt8(number))
    }
}
