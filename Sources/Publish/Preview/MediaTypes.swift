import DocgenPlatform

/// The `Content-Type` of a file, by its extension.
enum MediaTypes {
    static let html = "text/html; charset=utf-8"
    static let text = "text/plain; charset=utf-8"

    private static let script = "text/javascript; charset=utf-8"
    private static let table = [
        "html": html, "htm": html, "css": "text/css; charset=utf-8", "js": script, "mjs": script,
        "txt": text, "md": text, "yml": text, "yaml": text, "csv": text, "swift": text, "py": text, "kt": text,
        "sh": text, "json": "application/json", "map": "application/json", "webmanifest": "application/manifest+json",
        "xml": "application/xml", "pdf": "application/pdf", "wasm": "application/wasm", "zip": "application/zip",
        "svg": "image/svg+xml", "png": "image/png", "jpg": "image/jpeg", "jpeg": "image/jpeg", "gif": "image/gif",
        "webp": "image/webp", "avif": "image/avif", "ico": "image/x-icon",
        "woff": "font/woff", "woff2": "font/woff2", "ttf": "font/ttf", "otf": "font/otf",
        "mp4": "video/mp4", "webm": "video/webm", "mp3": "audio/mpeg", "vtt": "text/vtt; charset=utf-8",
    ]

    static func type(of address: String) -> String {
        table[Path("/" + address).fileExtension] ?? "application/octet-stream"
    }
}
