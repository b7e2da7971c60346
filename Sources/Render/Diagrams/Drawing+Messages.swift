extension Drawing {
    mutating func draw(_ message: SequenceDiagram.Message) {
        let text = columns.text(of: message)
        let isLoop = message.sender == message.receiver
        let goesRight = message.sender <= message.receiver
        let start = goesRight ? edges(of: message.sender).upperBound : edges(of: message.sender).lowerBound
        let top = y + Self.spacing
        let startY = top + text.height + 4
        y = startY + (isLoop ? 20 : 0)
        if message.activatesReceiver { activate(message.receiver) }
        let arrivesRightwards = goesRight && !isLoop
        let end = arrivesRightwards ? edges(of: message.receiver).lowerBound : edges(of: message.receiver).upperBound

        let span = min(start, end)...max(start, end)
        let label = isLoop ? start + 12...start + 12 + text.width : ClosedRange(center: span.center, length: text.width)
        if message.columns.count > 2 { clearBackground(of: text, x: label, top: top) }
        canvas.text(text.lines, isLoop ? .leading : .centered, x: isLoop ? label.lowerBound : label.center, top: top)

        let turn = isLoop ? "h\(Columns.loopWidth - 6)q6 0 6 6v8q0 6-6 6" : ""
        canvas.path(
            message.arrow.isDashed ? .reply : .line, "M\(start) \(startY)\(turn)H\(end + (arrivesRightwards ? -2 : 2))")
        let arrow = message.arrow
        let arrival = arrivesRightwards ? 1 : -1
        let endRadius = arrow.endsInCircle ? drawCircle(x: end, y: y) : 0
        drawHead(arrow.isReversed ? .none : arrow.head, x: end - arrival * endRadius, y: y, direction: arrival)
        let startRadius = arrow.startsInCircle ? drawCircle(x: start, y: startY) : 0
        let badgeRadius = message.number.map { drawNumber($0, x: start, y: startY) } ?? startRadius
        if arrow.isTwoWay || arrow.isReversed {
            let direction = goesRight ? -1 : 1
            drawHead(arrow.head, x: start - direction * badgeRadius, y: startY, direction: direction)
        }
        occupy(
            span.widened(by: max(badgeRadius, 6)).union(label).union(isLoop ? start...start + Columns.loopWidth : nil))
    }

    /// Hides the lifelines that would run through a text.
    mutating func clearBackground(of text: TextBlock, x: ClosedRange<Int>, top: Int) {
        for center in columns.centers where text.height > 0 && x.contains(center) {
            canvas.box(.backdrop, x: center - 6...center + 11, y: top - 1...top + text.height + 1, radius: 0)
        }
    }

    /// `direction` is 1 for a head that points right and -1 for one that points left.
    private mutating func drawHead(_ head: SequenceDiagram.Arrow.Head, x: Int, y: Int, direction: Int) {
        let tip = x - direction
        let back = x - 10 * direction
        switch head {
        case .none: canvas.path(.line, "M\(x - 2 * direction) \(y)H\(x)")
        case .filled: canvas.path(.head, "M\(back) \(y - 4)L\(x) \(y)L\(back) \(y + 4)Z")
        case .open: canvas.path(.line, "M\(back) \(y - 5)L\(tip) \(y)L\(back) \(y + 5)")
        case .cross: canvas.path(.line, "M\(x - 8 * direction - 4) \(y - 4)l8 8m0-8l-8 8")
        case .half(let isFilled, let isTop):
            let barb = "M\(back) \(isTop ? y - 6 : y + 6)L\(x) \(y)"
            canvas.path(isFilled ? .head : .line, isFilled ? barb + "H\(back)Z" : barb)
        }
    }

    /// Returns the radius.
    private mutating func drawCircle(x: Int, y: Int) -> Int {
        let radius = 5
        canvas.box(.head, x: x - radius...x + radius, y: y - radius...y + radius, radius: radius)
        return radius
    }

    /// Returns half the badge's width.
    private mutating func drawNumber(_ number: Int, x: Int, y: Int) -> Int {
        let radius = max(9, String(number).count * 4 + 2)
        canvas.box(.badge, x: x - radius...x + radius, y: y - 9...y + 9, radius: 9)
        canvas.text([String(number)], .number, x: x, top: y - 9)
        return radius
    }
}
