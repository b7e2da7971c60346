import DocgenHashing
import DocgenPlatform

extension Digest {
    private static let docgen = Once<String, Never>()

    /// The digest of docgen's own file. If that cannot be read, no pass is ever found again.
    package static func ofDocgen(rememberedIn cache: Cache?) -> String {
        docgen.value {
            guard let file = executableFile else { return UUID().uuidString }
            let digest = { Digest(ofFile: file)?.text ?? UUID().uuidString }
            return cache?.remembering(["docgen"], whileUnchanged: [file], digest) ?? digest()
        }
    }
}
