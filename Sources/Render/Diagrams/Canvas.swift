import DocgenText

/// SVG shapes in layers. Each has a class for the theme, and attributes that keep it legible without one.
struct Canvas {
    enum Layer: Int, CaseIterable { case lifelines, activations, frames, content, tints }

    enum Style: String {
        case lifeline, frame, divider, participant, activation, note, tag, tint, backdrop, badge, icon
        case line, reply, head

        fileprivate var attributes: String {
            let faint = #"stroke="currentColor" stroke-opacity=".55""#
            let pen = #"fill="none" stroke="currentColor" stroke-width="1.3" stroke-linecap="round""#
            return switch self {
            case .lifeline, .frame: #"class="\#(self)" fill="none" \#(faint)"#
            case .divider: #"class="frame" stroke-dasharray="4 4" \#(faint)"#
            case .participant, .activation, .note, .tag: #"class="\#(self)" fill-opacity=".08" stroke="currentColor""#
            case .tint: #"class="tint" fill-opacity=".06""#
            case .backdrop: #"class="backdrop" fill="none""#
            case .badge, .head: #"class="\#(self)""#
            case .icon, .line: #"class="\#(self)" \#(pen)"#
            case .reply: #"class="line" stroke-dasharray="5 4" \#(pen)"#
            }
        }
    }

    enum Lettering: String {
        case centered = ""
        case leading = #" text-anchor="start""#
        case bold = #" font-weight="600""#
        case number = #" class="number" fill="Canvas" font-size="11" font-weight="600""#
    }

    private var layers = Layer.allCases.map { _ in "" }
    var horizontalBounds = 0...0
    var height = 0

    mutating func box(_ style: Style, x: ClosedRange<Int>, y: ClosedRange<Int>, radius: Int, on layer: Layer = .content)
    {
        let place = #"x="\#(x.lowerBound)" y="\#(y.lowerBound)" width="\#(x.length)" height="\#(y.length)""#
        layers[layer.rawValue] += #"<rect \#(style.attributes) \#(place) rx="\#(radius)"/>"#
    }

    mutating func path(_ style: Style, _ commands: String, on layer: Layer = .content) {
        layers[layer.rawValue] += #"<path \#(style.attributes) d="\#(commands)"/>"#
    }

    mutating func text(_ lines: [String], _ lettering: Lettering, x: Int, top: Int) {
        for (index, line) in lines.enumerated() where !line.isEmpty {
            let baseline = top + index * TextBlock.lineHeight + 13
            layers[Layer.content.rawValue] +=
                #"<text x="\#(x)" y="\#(baseline)"\#(lettering.rawValue)>\#(line.escapedForMarkup)</text>"#
        }
    }

    func svg(name: String, description: String) -> String {
        // The half pixel puts thin lines on whole pixels.
        let left = Double(horizontalBounds.lowerBound) - 2.5
        let width = horizontalBounds.length + 5
        let height = height + 5
        return """
            <svg xmlns="http://www.w3.org/2000/svg" class="diagram" role="img" aria-label="\(name.escapedForMarkup)" \
            width="\(width)" height="\(height)" viewBox="\(left) -2.5 \(width) \(height)" \
            style="min-width:\(width * 7 / 10)px" fill="currentColor" font-size="\(TextBlock.fontSize)" \
            text-anchor="middle"><title>\(name.escapedForMarkup)</title><desc>\(description.escapedForMarkup)</desc>\
            \(layers.joined())</svg>
            """
    }
}

extension ClosedRange<Int> {
    init(center: Int, length: Int) { self = center - length / 2...center + (length + 1) / 2 }

    var length: Int { upperBound - lowerBound }
    var center: Int { (lowerBound + upperBound) / 2 }

    func union(_ other: Self?) -> Self {
        other.map { Swift.min(lowerBound, $0.lowerBound)...Swift.max(upperBound, $0.upperBound) } ?? self
    }

    func widened(by margin: Int) -> Self { lowerBound - margin...upperBound + margin }
}
