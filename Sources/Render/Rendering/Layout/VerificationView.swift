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
    private static let plainLanguages: Set = ["", "text", "txt", "plain", "plaintext", "none", "nohighlight", "output"]

    private let context: SiteContext
    /// The examples of each page that has any, in reading order.
    private let pages: [[JudgedExample]]
    /// The language of each code block that is shown as code, and that is no example and no output of one.
    private let onlyShown: [String]

    init(context: SiteContext) {
        let notFound = context.site.pages.filter {
            $0.address == GeneratedFile.notFound.rawValue && !$0.frontMatter.isUnlisted
        }
        let listed = (context.pagesInReadingOrder + notFound).uniqued(on: \.address)
        onlyShown = listed.map(\.listings).flatMap { listings in
            listings.indices.filter(listings.isShown).map { listings[$0] }.filter {
                $0.role == .plain && !$0.isDiagram && Figure($0, settings: context.site.settings) == nil
            }
        }.map(\.language).filter { !Self.plainLanguages.contains($0) }
        self.context = context
        pages = listed.map(context.examples.all).filter { !$0.isEmpty }
    }

    private var strings: Strings { context.strings }

    var value: Value {
        let all = Array(pages.joined())
        let checks = all.filter { $0.level == .vectors }
        let languages = Set(checks.map(\.listing.language)).sorted()
        let checksBySet = Dictionary(grouping: checks) { $0.pass?.vectorResults?.setName }
        let sets = context.site.vectors.values.sorted { $0.name < $1.name }
        let toolchains = Set(all.compactMap(\.pass?.toolchain?.name)).sorted()
        let unchecked = all.count { $0.level == .unchecked } + onlyShown.count
        let compared = all.count { [.vectors, .output].contains($0.level) }
        let revision = context.revision
        return [
            "commit": Value(revision.commit.map { String($0.prefix(10)) }), "date": Value(revision.date),
            "has_changes": Value(revision.hasUncommittedChanges), "version": Value(context.sibling.version),
            "compared_total": Value(compared), "other_total": Value(all.count + onlyShown.count - compared - unchecked),
            "drifts": .list(listedDrifts.map(value)), "has_drifts": Value(!listedDrifts.isEmpty),
            "has_examples": Value(context.site.pages.contains { !context.examples.all(on: $0).isEmpty }),
            "has_pages": Value(!pages.isEmpty),
            "block_total": Value(all.count + onlyShown.count), "unchecked_total": Value(unchecked),
            "only_shown": onlyShownValue, "apis": .list(context.site.apis.sorted { $0.key < $1.key }.map(api)),
            "has_apis": Value(!context.site.apis.isEmpty),
            "tally": all.isEmpty ? .null : tally(of: all), "pages": .list(pages.map(page)),
            "toolchains": .text(toolchains.joined(separator: ", ")), "has_sets": Value(!sets.isEmpty),
            "languages": .list(languages.map { .text(title(ofLanguage: $0)) }),
            "sets": .list(sets.map { vectorSet($0, passedBy: checksBySet[$0.name] ?? [], languages: languages) }),
        ]
    }

    private var listedDrifts: [Drift] { context.drifts.filter { !$0.page.frontMatter.isUnlisted } }

    private func value(of drift: Drift) -> Value {
        let here = GeneratedFile.verification.rawValue
        return [
            "title": .text(drift.page.title), "url": .text(context.url(of: drift.page, from: here)),
            "language_name": Value(context.siblings.first { $0.locale == drift.page.locale }?.languageName),
            "original_title": .text(drift.original.title),
            "original_url": .text(context.url(of: drift.original, from: here)),
            "count": Value(drift.differences.count),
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
            "operation_count": strings.counting(callable.count, "operation"), "uncalled": .list(rows),
            "uncalled_count": rows.isEmpty ? .null : strings.counting(rows.count, "operation"),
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
            ["name": .text(name), "count": Value(count)]
        }
        return [
            "count": Value(onlyShown.count), "block_count": strings.counting(onlyShown.count, "code_block"),
            "rows": .list(rows),
        ]
    }

    private func tally(of examples: [JudgedExample]) -> Value {
        let counts = Dictionary(examples.map { ($0.level, 1) }, uniquingKeysWith: +)
        let levels = Level.allCases.filter { counts[$0] != nil }.map { level -> Value in
            [
                "level": .text(level.rawValue), "level_name": .text(strings["level_" + level.rawValue]),
                "meaning": .text(strings["meaning_" + level.rawValue]), "count": Value(counts[level] ?? 0),
            ]
        }
        let mistakes = examples.count { $0.mistakeTarget != nil }

        return [
            "levels": .list(levels),
            "example_count": strings.counting(examples.count, "example"), "lines": lines(of: examples),
            "mistake_count": mistakes == 0 ? .null : strings.counting(mistakes, "mistake"),
        ]
    }

    /// A hidden example shows no lines.
    private func lines(of examples: [JudgedExample]) -> Value {
        let lines = examples.filter { !$0.listing.options.isHidden }.compactMap(\.pass?.linesRun?.lines).joined()
        return lines.isEmpty
            ? .null
            : [
                "is_partial": Value(!lines.allSatisfy(\.didRun)), "ran": Value(lines.count(where: \.didRun)),
                "total": strings.counting(lines.count, "line"),
            ]
    }

    private func page(with examples: [JudgedExample]) -> Value {
        let rows = examples.map { example -> Value in
            let isHidden = example.listing.options.isHidden
            return [
                "label": isHidden && !example.listing.isMistake ? .null : .text(example.label),
                "lines": lines(of: [example]), "url": url(of: example),
                "language": .text(title(ofLanguage: example.listing.language)),
                "level_name": .text(strings["level_" + example.level.rawValue]), "level": .text(example.level.rawValue),
                "claim": ProofView(example: example, context: context).claim,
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
