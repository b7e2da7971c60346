import DocgenText

// The questions that `BatchRule` asks of a program. Each errs toward yes.

extension SwiftOutline {
    var variables: [String] { statements.filter(\.isVariable).compactMap(\.declaredName).filter { $0 != "_" } }

    /// Whether it has one of these words, which are separated by spaces.
    func uses(_ list: String) -> Bool { list.components(" ").contains(where: words.contains) }

    func usesWord(containing parts: String...) -> Bool {
        words.contains { word in parts.contains(where: word.contains) }
    }

    var repeatsName: Bool {
        let names = Set(names)
        var declared: Set<String> = []
        return zip(tokens, tokens.dropFirst()).contains { keyword, name in
            names.contains(name.text) && SwiftLanguage.declarationKeywords.contains(keyword.text)
                && !declared.insert(name.text).inserted
        }
    }

    /// Two members of a local can be changed at once. A global is checked as a whole, at run time.
    var mayOverlapAccesses: Bool {
        let mutable = statements.filter { $0.keyword == "var" }.compactMap(\.declaredName)
        return mutable.contains { name in
            let hasMembers = tokens.indices.contains { index in
                guard tokens[index].text == name else { return false }
                return tokens[(index + 1)...].first { ![")", "!", "?"].contains($0.text) }?.text.hasSuffix(".") == true
            }
            return hasMembers
                && statements.contains { statement in
                    let capturing = statement.declaredName != nil && statement.tokens.contains { $0.text == "{" }
                    return statement.mentions(of: name) > (capturing && statement.declaredName != name ? 0 : 1)
                }
        }
    }

    /// A local type's full name holds "unknown context". Printed as it is, that is caught; worked on first, it is not.
    var mayDescribeType: Bool {
        guard uses("struct class enum") else { return false }
        if uses("describing reflecting Mirror dump debugPrint to format")
            || usesWord(containing: "escription", "nterpolation", "omain", "typeName", "NS", "ObjectIdentifier")
        {
            return true
        }
        return tokens.indices.contains { index in
            // `String.init`, passed as a function, describes what it is given.
            if tokens.isMember(at: index), tokens[index].text == "init", tokens.text(at: index + 1) != "(" {
                return true
            }
            // A `print` of its own can do anything with its text.
            if tokens[index].text == "print", tokens.text(at: index - 1) == "func" || tokens.text(at: index + 1) != "("
            {
                return true
            }
            guard tokens[index].kind == .stringStart else { return false }
            let end = tokens.closer(of: index)
            let isPrinted =
                tokens.text(at: index - 2) == "print" && tokens.text(at: index - 1) == "("
                && !tokens.isMember(at: index - 2)
                && [")", ","].contains(tokens.text(at: end + 1))
            return end > index + 1 && !isPrinted
        }
    }
}

extension SwiftOutline.Statement {
    var isOneNameWithValue: Bool {
        let outer = tokens.filter { $0.depth == 0 }
        guard outer.count > 3, outer[1].kind == .word, [":", "="].contains(outer[2].text) else { return false }
        return outer.contains { $0.text == "=" } && !outer.contains { $0.text == "," }
    }
}
