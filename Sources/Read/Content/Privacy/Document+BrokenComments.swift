import DocgenDiagnostics
import DocgenMarkdown

extension Document {
    /// The comments that readers would see. One with `--` is valid Markdown for text, so it cannot be an error.
    func problems(withCommentsIn text: SourceFile) -> [Diagnostic] {
        brokenComments.map { offset, isTextByItsDashes in
            let place = text.location(offset: offset)
            return isTextByItsDashes
                ? .warning(
                    .brokenComment, "this comment has '--' in it, so Markdown shows it as text", at: place,
                    hint: "remove those dashes, or put the comment on a line of its own")
                : .error(
                    .brokenComment, "Markdown ends this comment early, so its text would be published", at: place,
                    hint: "start it on a line of its own, below an empty line; to show it, write \\<!--")
        }
    }
}
