/// How the harness tells docgen where a program is. The files of `Embedded/` spell these out too.
///
/// Each is written after a control byte that source code contains only as an escape, so no example prints one by
/// chance, not even one that prints its own source.
enum Mark: String {
    /// On both outputs, where the subject's own code begins.
    case start = "docgen-start;"
    /// On standard output, before the first call.
    case calls = "docgen-calls;"
    /// On standard output, before what a probe reports on the rest of its line.
    case claim = "docgen-claim "
    /// In the file of answers, after each.
    case answer = "docgen-answer;"

    static let lead: UInt8 = 0x1E

    var bytes: [UInt8] { [Self.lead] + rawValue.utf8 }
}
