extension Drawing {
    private static let tagHeight = 22

    mutating func startBranch(_ label: Label) {
        guard let keyword = frames.last?.keyword else { return }
        let condition = TextBlock(label.bracketed, within: 320)
        let hasTag = frames[frames.count - 1].branches.isEmpty && keyword != "rect"
        let top = y + Self.spacing + 2
        frames[frames.count - 1].branches.append((top, condition))
        y = top + max(condition.height, hasTag ? TextBlock.lineHeight : 0) - 2
    }

    mutating func closeFrame() {
        guard let frame = frames.popLast(), let top = frame.branches.first?.top else { return }
        y += Self.spacing + 2
        let contents = (frame.contents ?? 0...0).widened(by: Columns.padding)
        guard frame.keyword != "rect" else {
            canvas.box(.tint, x: contents, y: top...y, radius: 6, on: .tints)
            return occupy(contents)
        }
        let tag = contents.lowerBound...contents.lowerBound + TextBlock.width(of: frame.keyword) + 20
        let textStart = tag.upperBound + 8
        let box = contents.union(textStart...textStart + (frame.branches.map(\.condition.width).max() ?? 0) + 8)
        canvas.box(.frame, x: box, y: top...y, radius: 6, on: .frames)
        canvas.path(
            .tag,
            "M\(tag.lowerBound) \(top + 6)q0-6 6-6H\(tag.upperBound)v\(Self.tagHeight - 6)q0 6-6 6H\(tag.lowerBound)Z")
        canvas.text([frame.keyword], .bold, x: tag.center, top: top + 2)
        for (branchTop, condition) in frame.branches {
            if branchTop > top {
                canvas.path(.divider, "M\(box.lowerBound) \(branchTop)H\(box.upperBound)", on: .frames)
            }
            clearBackground(of: condition, x: textStart...textStart + condition.width, top: branchTop + 2)
            canvas.text(condition.lines, .leading, x: textStart, top: branchTop + 2)
        }
        occupy(box)
    }
}
