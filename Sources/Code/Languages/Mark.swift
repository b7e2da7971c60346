/// How docgen's own code in a program tells docgen where that program is.
///
/// Each is written after a control byte that source code contains only as an escape, so no example prints one by
/// chance, not even one that prints its own source.
package enum Mark: String, CaseIterable {
    /// On both outputs, where the subject's own code begins.
    case start = "docgen-start;"
    /// On standard output, before the index of a borrowed example that begins.
    case step = "docgen-step "
    /// On standard output, before the first call.
    case calls = "docgen-calls;"
    /// On standard output, before what a reporter says on the rest of its line.
    case claim = "docgen-claim "
    /// In the file of answers, after each.
    case answer = "docgen-answer;"

    package static let lead: UInt8 = 0x1E

    /// What stands for each `{start-mark}` and the like in a recipe or in a file of the harness.
    package static let placeholders = Dictionary(uniqueKeysWithValues: allCases.map { ("\($0)-mark", $0.rawValue) })

    package var bytes: [UInt8] { [Self.lead] + rawValue.utf8 }
}
