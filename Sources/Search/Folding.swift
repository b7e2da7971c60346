import DocgenText

/// Which characters count as the same. The index carries these tables to the browser, so that both sides agree.
enum Folding {
    /// Left out of words: the soft hyphen, accents, Hebrew and Arabic vowel signs, joiners and variation selectors.
    static let ignored: [ClosedRange<UInt32>] = [
        0xAD...0xAD, 0x300...0x36F, 0x591...0x5BD, 0x5C1...0x5C2, 0x640...0x640, 0x64B...0x65F, 0x200C...0x200D,
        0xFE00...0xFE0F,
    ]

    /// Scripts whose words are not set apart by spaces, or not reliably: Thai, Lao, Myanmar, Khmer and CJK.
    static let unspaced: [ClosedRange<UInt32>] = [
        0xE00...0xEFF, 0x1000...0x109F, 0x1780...0x17FF, 0x3005...0x9FFF, 0xAC00...0xD7AF, 0xF900...0xFAFF,
        0xFF66...0xFF9F, 0x20000...0x3FFFF,
    ]

    /// Each plain spelling, with the lower-case characters that stand for it.
    static let variants: [(plain: String, characters: String)] = """
        0:０ 1:１ 2:２ 3:３ 4:４ 5:５ 6:６ 7:７ 8:８ 9:９ a:àáâãäåāăąǎǟǡǻȁȃȧḁạảấầẩẫậắằẳẵặａ ae:æǣǽ b:ḃḅḇｂ
        c:çćĉċčḉｃ d:ďḋḍḏḑḓｄđð e:èéêëēĕėęěȅȇȩḕḗḙḛḝẹẻẽếềểễệｅ f:ḟｆ g:ĝğġģǧǵḡｇ h:ĥȟḣḥḧḩḫẖｈħ
        i:ìíîïĩīĭįǐȉȋḭḯỉịｉı j:ĵǰｊ k:ķǩḱḳḵｋ l:ĺļľḷḹḻḽｌł m:ḿṁṃｍ n:ñńņňǹṅṇṉṋｎ
        o:òóôõöōŏőơǒǫǭȍȏȫȭȯȱṍṏṑṓọỏốồổỗộớờởỡợｏøǿ oe:œ p:ṕṗｐ q:ｑ r:ŕŗřȑȓṙṛṝṟｒ s:śŝşšșṡṣṥṧṩｓẛſ ss:ß
        t:ţťțṫṭṯṱẗｔ th:þ u:ùúûüũūŭůűųưǔǖǘǚǜȕȗṳṵṷṹṻụủứừửữựｕ v:ṽṿｖ w:ŵẁẃẅẇẉẘｗ x:ẋẍｘ y:ýÿŷȳẏẙỳỵỷỹｙ
        z:źżžẑẓẕｚ ʒ:ǯ α:ά ε:έ η:ή ι:ΐίϊ ο:ό σ:ς υ:ΰϋύ ω:ώ а:ӑӓ г:ѓ е:ѐёӗ ж:ӂӝ з:ӟ и:йѝӣӥ к:ќ о:ӧ
        у:ўӯӱӳ ч:ӵ ы:ӹ э:ӭ і:ї ѵ:ѷ ә:ӛ ө:ӫ
        """.lines.flatMap { $0.components(" ") }.compactMap { $0.cut(at: ":").map { ($0.before, $0.after) } }

    private static let plainSpellings = Dictionary(
        uniqueKeysWithValues: variants.flatMap { row in row.characters.unicodeScalars.map { ($0, row.plain) } })

    /// A character in lower case and without accents.
    static func plainSpelling(of scalar: Unicode.Scalar) -> String {
        let properties = scalar.properties
        let lower =
            properties.changesWhenLowercased ? properties.lowercaseMapping.unicodeScalars.first ?? scalar : scalar
        return plainSpellings[lower] ?? String(lower)
    }
}
