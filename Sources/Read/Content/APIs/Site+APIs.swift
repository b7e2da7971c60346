import DocgenDataFormats
import DocgenDiagnostics
import DocgenJSONSchema
import DocgenOpenAPI
import DocgenPlatform
import DocgenSettings

extension Site {
    /// Reads the OpenAPI description of each service that has one. Those of `previous` whose files are untouched are kept.
    mutating func readDescriptions(reusing previous: Site?) {
        for service in settings.services.values.sorted(by: { $0.name < $1.name }) {
            guard let input = service.description else { continue }
            if let known = previous?.apis[service.name], known.location.file == input.path,
                let files = previous?.apiFiles[service.name],
                files.allSatisfy({ Files.status(of: $0) == $1 })
            {
                (apis[service.name], apiFiles[service.name]) = (known, files)
                continue
            }
            let files = Locked<[Path: FileStatus?]>([:])
            let read: References.FileReader = { [settings] (path, place) throws(Diagnostic) in
                files.withLock { _ = $0.updateValue(Files.status(of: path), forKey: path) }
                return try Self.node(inDescription: path, namedAt: place, settings: settings)
            }
            do { apis[service.name] = try APIDescription(read(input.path, input.setting), reading: read) } catch {
                diagnostics.append(error)
            }
            apiFiles[service.name] = files.withLock { $0 }
        }
    }

    /// Adds the pages of each reference, and puts them into a sidebar that does not list them.
    mutating func addReferences(jobs: Int) {
        for service in settings.services.values.sorted(by: { $0.name < $1.name }) {
            guard let folder = service.reference else { continue }
            guard let description = apis[service.name] else {
                unreadAddresses.formUnion([settings.addresses.address(ofFile: folder + "/index.md")].compactMap(\.self))
                continue
            }
            let reference = APIReference(of: description, in: folder)
            let taken = Set(pages.map(\.path))
            if let clash = reference.pages.first(where: { taken.contains($0.path) }) {
                diagnostics.append(
                    .error(
                        .addressClash,
                        "the reference of '\(service.name)' has a page '\(clash.path)', and so does the site",
                        at: service.location,
                        hint: "rename that page, or give 'reference' another folder"))
                continue
            }
            references[service.name] = reference
            addPages(of: reference, jobs: jobs)
            let isListed = navigation?.paths.contains { $0 == folder || $0.hasPrefix(folder + "/") }
            if isListed == false {
                navigation?.append(NavigationItem(target: .path(folder), location: service.location))
            }
        }
    }

    private mutating func addPages(of reference: APIReference, jobs: Int) {
        let context = PageContext(self)
        let results = reference.pages.indices.map(\.self).parallelMap(jobs: jobs) { index in
            let path = reference.pages[index].path
            let text = ReferenceText(of: reference).markdown(ofPage: index)
            let source = SourceFile(path: context.settings.content / path, bytes: Array(text.utf8))
            return Result { () throws(Problems) in
                try Page(source, at: path, status: nil, in: context, includingDraft: false)
            }
        }
        for result in results {
            do { pages += [try result.get()].compactMap(\.self) } catch { diagnostics += error.all }
        }
    }

    private static func node(inDescription path: Path, namedAt place: Location, settings: Settings) throws(Diagnostic)
        -> Node
    {
        let name = path.relative(to: settings.root)
        guard let real = path.resolved, Files.status(of: real)?.kind == .file else {
            throw .error(.missingFile, "there is no file '\(name)'", at: place)
        }
        guard [settings.project, settings.root].contains(where: { $0?.resolved.map(real.isInside) == true }) else {
            throw .error(.outsideSite, "'\(name)' lies outside the project", at: place)
        }
        let source = try SourceFile(reading: path, limit: Limits.descriptionBytes)
        guard
            let node = path.fileExtension == "json"
                ? try Node(json: source) : try Node(yaml: source, ignoringTags: true)
        else {
            throw .error(.invalidDescription, "this file is empty", at: Location(path))
        }
        return node
    }
}
