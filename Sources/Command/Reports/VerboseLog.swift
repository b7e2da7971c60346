import DocgenDiagnostics
import DocgenPlatform

/// Writes what `--verbose` shows to standard error, a line at a time, as it happens.
package struct VerboseLog: Sendable {
    /// It only names the places.
    private let outcome: Outcome

    package init(base: Path) { outcome = Outcome(base: base) }

    package func write(_ text: String, at place: Location?) {
        Console.errors.say("\(place.map(outcome.name) ?? "docgen"): verbose: \(text)")
    }
}
