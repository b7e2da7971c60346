/// The kind of a diagnostic. Scripts match on these names, so one that was released keeps its meaning.
///
/// `docs/diagnostics.md` explains each, and a test keeps that page complete.
package enum DiagnosticID: String, CaseIterable, Sendable {
    // The command line, the settings and the machine.
    case invalidArguments = "invalid-arguments"
    case invalidSetting = "invalid-setting"
    case unknownSetting = "unknown-setting"
    case unknownLanguage = "unknown-language"
    case siteExists = "site-exists"
    case noExamples = "no-examples"
    case interrupted
    case systemError = "system-error"
    case previewFailed = "preview-failed"

    // Files.
    case missingFile = "missing-file"
    case outsideSite = "outside-site"
    case fileLeftOut = "file-left-out"
    case filePublished = "file-published"
    case invalidEncoding = "invalid-encoding"
    case limitExceeded = "limit-exceeded"
    case invalidYAML = "invalid-yaml"
    case invalidJSON = "invalid-json"
    case duplicateKey = "duplicate-key"
    case invalidValue = "invalid-value"
    case invalidFrontMatter = "invalid-front-matter"
    case unknownKey = "unknown-key"
    case invalidVectors = "invalid-vectors"
    case unknownVector = "unknown-vector"
    case invalidPlaceholder = "invalid-placeholder"
    case invalidDescription = "invalid-openapi"

    // Other generators' Markdown.
    case otherDialect = "other-dialect"
    case unsupportedSyntax = "unsupported-syntax"
    case unclosedBlock = "unclosed-block"
    case includeCycle = "include-cycle"

    // Code blocks.
    case unknownOption = "unknown-option"
    case invalidOption = "invalid-option"
    case missingOptionText = "missing-option-text"
    case languageOff = "language-off"
    case strayComment = "stray-comment"
    case strayFence = "stray-fence"
    case strayOutput = "stray-output"
    case unclosedFence = "unclosed-fence"
    case missingRegion = "missing-region"
    case invalidMarker = "invalid-marker"
    case staleCopy = "stale-copy"
    case unknownService = "unknown-service"
    case unknownParameter = "unknown-parameter"

    // Planning.
    case duplicateName = "duplicate-name"
    case unknownExample = "unknown-example"
    case unusableExample = "unusable-example"
    case usesCycle = "uses-cycle"
    case noRunWouldRun = "no-run-would-run"
    case invalidCall = "invalid-call"
    case invalidHTTP = "invalid-http"
    case invalidSession = "invalid-session"
    case unknownHost = "unknown-host"
    case unknownProduct = "unknown-product"

    // Recipes.
    case invalidProject = "invalid-project"
    case unreadFile = "unread-file"
    case notReady = "not-ready"

    // Mistakes.
    case invalidDiff = "invalid-diff"
    case staleDiff = "stale-diff"
    case invalidMistake = "invalid-mistake"
    case mistakeNotCaught = "mistake-not-caught"
    case tooFewCaught = "too-few-caught"

    // Running.
    case sandboxUnavailable = "sandbox-unavailable"
    case portTaken = "port-taken"
    case toolchainMissing = "toolchain-missing"
    case toolchainBroken = "toolchain-broken"
    case packageBroken = "package-broken"
    case serviceFailed = "service-failed"
    case notCached = "not-cached"

    // Judging.
    case compileError = "compile-error"
    case compilerCrashed = "compiler-crashed"
    case exampleFailed = "example-failed"
    case failureReported = "failure-reported"
    case exitedEarly = "exited-early"
    case timedOut = "timed-out"
    case outputMismatch = "output-mismatch"
    case responseMismatch = "response-mismatch"
    case requestFailed = "request-failed"
    case requestsDiffer = "requests-differ"
    case requestsUnchecked = "requests-unchecked"
    case openAPIMismatch = "openapi-mismatch"
    case deprecatedOperation = "deprecated-operation"
    case wrongAnswer = "wrong-answer"
    case unexpectedSuccess = "unexpected-success"
    case wrongFailure = "wrong-failure"
    case codeLeftOut = "code-left-out"
    case failuresUnwatched = "failures-unwatched"
    case functionsNotRun = "functions-not-run"
    case undefinedName = "undefined-name"
    case misspelledName = "misspelled-name"
    case falseComment = "false-comment"
    case invalidBaseline = "invalid-baseline"
    case staleBaseline = "stale-baseline"
    case updateFailed = "update-failed"

    // Rendering and publishing.
    case brokenLink = "broken-link"
    case privateFile = "private-file"
    case brokenComment = "broken-comment"
    case localLink = "local-link"
    case missingPage = "missing-page"
    case invalidAlias = "invalid-alias"
    case addressClash = "address-clash"
    case invalidTemplate = "invalid-template"
    case missingTemplate = "missing-template"
    case invalidDiagram = "invalid-diagram"
    case invalidOutputFolder = "invalid-output-folder"
    case outputBlocked = "output-blocked"
    case damagedManifest = "damaged-manifest"
}
