import DocgenPlatform

extension Path {
    package static let repository = Path(#filePath).parent.parent.parent
}
