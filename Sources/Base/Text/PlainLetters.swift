/// Letters without their accents. Foundation could decompose them, but on Linux only by linking in 40 MB of ICU.
package enum PlainLetters {
    /// Each plain spelling, with the lower-case characters that stand for it.
    package static let variants: [(plain: String, characters: String)] = """
        0:０ 1:１ 2:２ 3:３ 4:４ 5:５ 6:６ 7:７ 8:８ 9:９ a:àáâãäåāăąǎǟǡǻȁȃȧḁạảấầẩẫậắằẳẵặａ ae:æǣǽ b:ḃḅḇｂ
        c:çćĉċčḉｃ d:ďḋḍḏḑḓｄđð e:èéêëēĕėęěȅȇȩḕḗḙḛḝẹẻẽếềểễệｅ f:ḟｆ g:ĝğġģǧǵḡｇ h:ĥȟḣḥḧḩḫẖｈħ
        i:ìíîïĩīĭįǐȉȋḭḯỉịｉı j:ĵǰｊ k:ķǩḱḳḵｋ l:ĺļľḷḹḻḽｌł m:ḿṁṃｍ n:ñńņňǹṅṇṉṋｎ
        o:òóôõöōŏőơǒǫǭȍȏȫȭȯȱṍṏṑṓọỏốồổỗộớờởỡợｏøǿ oe:œ p:ṕṗｐ q:ｑ r:ŕŗřȑȓṙṛṝṟｒ s:śŝşšșṡṣṥṧṩｓẛſ ss:ß
        t:ţťțṫṭṯṱẗｔ th:þ u:ùúûüũūŭůűųưǔǖǘǚǜȕȗṳṵṷṹṻụủứừửữựｕ v:ṽṿｖ w:ŵẁẃẅẇẉẘｗ x:ẋẍｘ y:ýÿŷȳẏẙỳỵỷỹｙ
        z:źżžẑẓẕｚ ʒ:ǯ α:ά ε:έ η:ή ι:ΐίϊ ο:ό σ:ς υ:ΰϋύ ω:ώ а:ӑӓ г:ѓ е:ѐёӗ ж:ӂӝ з:ӟ и:йѝӣӥ к:ќ о:ӧ
        у:ўӯӱӳ ч:ӵ ы:ӹ э:ӭ і:ї ѵ:ѷ ә:ӛ ө:ӫ
        """.lines.flatMap { $0.components(" ") }.compactMap { $0.cut(at: ":").map { ($0.before, $0.after) } }

    private static let byCharacter = Dictionary(
        uniqueKeysWithValues: variants.flatMap { row in row.characters.unicodeScalars.map { ($0, row.plain) } })

    /// Nil for a character that is plain already, or is in upper case.
    package static func spelling(of scalar: Unicode.Scalar) -> String? { byCharacter[scalar] }
}
