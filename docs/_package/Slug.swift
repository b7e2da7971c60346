/// Makes a title fit for a URL.
///
///     let name = slug("Hello World")
///     // name == "hello_world"
public func slug(_ title: String) -> String {
    title.lowercased().split(separator: " ").joined(separator: "-")
}
