import DocgenText

/// Words that every Swift program may use.
package enum SwiftVocabulary {
    /// The names of the standard library that only compute values, or print them.
    package static let pureNames = words(
        """
        Any AnyHashable AnyObject Array ArraySlice BinaryInteger Bool CaseIterable Character ClosedRange Codable
        CodingKey Collection Comparable CustomStringConvertible Decodable Dictionary Double Element Encodable Equatable
        Error Float Hashable Identifiable Int Int8 Int16 Int32 Int64 IteratorProtocol Never Numeric OptionSet Optional Range
        Result Sequence Set String StringProtocol Substring UInt UInt8 UInt16 UInt32 UInt64 UTF8 UTF16 Unicode
        UnicodeScalar Void abs assert assertionFailure error fatalError index max min precondition preconditionFailure
        print rawValue repeatElement sequence stride swap type zip
        """)
    /// The same for Foundation.
    package static let pureFoundationNames = words(
        """
        CharacterSet Data Date JSONDecoder JSONEncoder TimeInterval URL URLComponents URLQueryItem UUID ceil cos floor
        pow sin sqrt
        """)

    /// With those that are reserved only in some places, and the names that need no declaration.
    package static let keywords = words(
        """
        _ actor any as associatedtype async autoclosure available await borrowing break case catch class consuming continue
        convenience default defer deinit didSet discardableResult do each else enum escaping extension fallthrough false
        fileprivate final for func get guard if import in indirect infix init inout internal is lazy let mutating newValue
        nil nonisolated nonmutating oldValue open operator override postfix prefix private propertyWrapper protocol public
        repeat required resultBuilder rethrows return self Self set some static struct subscript super switch throw throws
        true try typealias unowned var weak where while willSet
        """)

    package static func words(_ list: String) -> Set<String> { Set(list.lines.flatMap { $0.components(" ") }) }
}
