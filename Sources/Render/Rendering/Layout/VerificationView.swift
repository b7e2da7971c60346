import DocgenChecks
import DocgenContent
import DocgenJudging
import DocgenLanguages
import DocgenMustache
import DocgenOpenAPI
import DocgenRouting
import DocgenSettings
import DocgenText

/// The variables of `verification.html`: how much of the site is proved, by level, by vector set and by page.
struct VerificationView {
    private let context: SiteContext
    /// The examples of each page that has any, in reading order.
    private let pages: [[JudgedExample]]
    /// The language of each code block that is shown, and that is no example and no output of one.
    private let onlyShown: [String]

    init(context: SiteContext) {
        let notFound = context.site.pages.filter {
            $0.address == GeneratedFile.notFound.rawValue && !$0.frontMatter.isUnlisted
        }
        let listed = context.pagesInReadingOrder + notFound
        onlyShown = listed.map(\.listings).flatMap { listings in
            listings.indices.filter(listings.isShown).map { listings[$0] }.filter { $0.role == .plain && !$0.isDiagram }
        }.map(\.language)
        self.context = context
        pages = listed.uniqued(on: \.address).map(context.examples.all).filter { !$0.isEmpty }
    }

    var value: Value {
        let all = Array(pages.joined())
        let checks = all.filter { $0.level == .vectors }
        let languages = Set(checks.map(\.listing.language)).sorted()
        let checksBySet = Dictionary(grouping: checks) { $0.pass?.vectorResults?.setName }
        let sets = context.site.vectors.values.sorted { $0.name < $1.name }
        let toolchains = Set(all.compactMap(\.pass?.toolchain?.name)).sorted()
        let unchecked = all.count { $0.level == .unchecked } + onlyShown.count
        return [
            "block_total": Value(all.count + onlyShown.count), "unchecked_total": Value(unchecked),
            "only_shown": onlyShownValue, "apis": .list(context.site.apis.sorted { $0.key < $1.key }.map(api)),
            "has_apis": Value(!context.site.apis.isEmpty),
            "tally": all.isEmpty ? .null : tally(of: all), "pages": .list(pages.map(page)),
            "toolchains": .text(toolchains.joined(separator: ", ")), "has_sets": Value(!sets.isEmpty),
            "languages": .list(languages.map { .text(title(ofLanguage: $0)) }),
            "sets": .list(sets.map { vectorSet($0, passedBy: checksBySet[$0.name] ?? [], languages: languages) }),
        ]
    }

    private func api(of service: String, _ description: APIDescription) -> Value {
        let callable = description.operations.indices.filter { !description.operations[$0].isWebhook }
        let uncalled = callable.filter { !context.calls.isCalled($0, of: service) }
        let rows = uncalled.map { index -> Value in
            [
                "operation": .text(description.operations[index].title),
                "url": Value(context.url(ofOperation: index, of: service, from: GeneratedFile.verification.rawValue)),
            ]
        }
        return [
            "name": .text(description.title), "called": Value(callable.count - uncalled.count),
            "operation_count": .text(callable.count.counting("operation")), "uncalled": .list(rows),
            "uncalled_count": rows.isEmpty ? .null : .text(rows.count.counting("operation")),
            "is_open": Value(rows.count <= 20),
        ]
    }

    private func title(ofLanguage name: String) -> String {
        context.site.settings.examples.language(spelled: name).title
    }

    private var onlyShownValue: Value {
        guard !onlyShown.isEmpty else { return .null }
        let counts = Dictionary(onlyShown.map { (Language.builtIn(named: $0)?.name ?? $0, 1) }, uniquingKeysWith: +)
        let rows = counts.sorted { ($1.value, $0.key) < ($0.value, $1.key) }.map { name, count -> Value in
            ["name": name.isEmpty ? .null : .text(name), "count": Value(count)]
        }
        return ["block_count": .text(onlyShown.count.counting("code block")), "rows": .list(rows)]
    }

    private func tally(of examples: [JudgedExample]) -> Value {
        let counts = Dictionary(examples.map { ($0.level, 1) }, uniquingKeysWith: +)
        let levels = Level.allCases.map { level -> Value in
            let count = counts[level] ?? 0
            return [
                "level": .text(level.rawValue), "is_" + level.rawValue: true, "count": Value(count),
                "occurs": Value(count > 0),
            ]
        }
        let mistakes = examples.count { $0.mistakeTarget != nil }
        let ran = examples.count { $0.pass?.hasRun == true }
        return [
            "levels": .list(levels), "total": Value(examples.count), "ran": Value(ran),
            "example_count": .text(examples.count.counting("example")), "with_vectors": Value(counts[.vectors] ?? 0),
            "unchecked": Value(counts[.unchecked] ?? 0), "lines": lines(of: examples),
            "mistake_count": mistakes == 0 ? .null : .text(mistakes.counting("mistake")),
        ]
    }

    /// A hidden example shows no lines.
    private func lines(of examples: [JudgedExample]) -> Value {
        let lines = examples.filter { !$0.listing.options.isHidden }.compactMap(\.pass?.linesRun?.lines).joined()
        return lines.isEmpty
            ? .null : ["ran": Value(lines.count(where: \.didRun)), "total": .text(lines.count.counting("line"))]
    }

    private func page(with examples: [JudgedExample]) -> Value {
        let rows = examples.map { example -> Value in
            let isHidden = example.listing.options.isHidden
            return [
                "label": isHidden && !example.listing.isMistake ? .null : .text(example.label),
                "lines": lines(of: [example]), "url": url(of: example),
                "language": .text(title(ofLanguage: example.listing.language)),
                "level": .text(example.level.rawValue), "claim": ProofView(example: example, context: context).claim,
            ]
        }
        return ["title": Value(examples.first?.page.title), "tally": tally(of: examples), "examples": .list(rows)]
    }

    private func vectorSet(_ set: VectorSet, passedBy examples: [JudgedExample], languages: [String]) -> Value {
        let cells = languages.map { language -> Value in
            let passes = examples.filter { $0.listing.language == language }
            let best = passes.first { !$0.listing.options.isHidden } ?? passes.first
            return ["url": best.map(url) ?? .null]
        }
        let origins = set.cases.compactMap(\.source).uniqued()
        return [
            "name": .text(set.name), "case_count": Value(set.cases.count), "cells": .list(cells),
            "origins": .list(origins.map(Value.text)), "has_origins": Value(!origins.isEmpty),
        ]
    }

    private func url(of example: JudgedExample) -> Value {
        .text(example.page.address.percentEncoded + (example.listing.options.isHidden ? "" : "#" + example.anchor))
    }
}
