/// Apple's frameworks that documentation commonly imports.
package enum AppleFrameworks {
    private static let notOnMacOS: Set<String> = [
        "ActivityKit", "ARKit", "CarPlay", "ClockKit", "MessageUI", "UIKit", "WatchConnectivity", "WatchKit",
    ]

    #if canImport(Darwin)
        package static let missingHere = notOnMacOS
        package static let partsOfFoundation: [String: [String]] = [:]
    #else
        /// The modules that are a part of Foundation on Apple's platforms, with how the names of their types start.
        package static let partsOfFoundation = [
            "FoundationNetworking": [
                "HTTPCookie", "HTTPURLResponse", "URLCache", "URLCredential", "URLProtocol", "URLRequest",
                "URLResponse", "URLSession",
            ],
            "FoundationXML": ["XMLDocument", "XMLElement", "XMLNode", "XMLParser"],
        ]
        package static let missingHere = notOnMacOS.union([
            "Accelerate", "Accessibility", "AppleArchive", "AudioToolbox", "Carbon", "Compression", "CoreAudio",
            "CoreServices", "CoreSpotlight", "CoreTransferable", "CoreVideo", "MetricKit", "MultipeerConnectivity",
            "MusicKit", "NetworkExtension", "QuickLook", "ScreenCaptureKit", "TabularData", "WeatherKit", "XPC",
            "AppIntents", "AppKit", "AuthenticationServices", "AVFoundation", "AVKit", "BackgroundTasks",
            "Charts", "CloudKit", "Cocoa", "Combine", "CommonCrypto", "Contacts", "CoreBluetooth", "CoreData",
            "CoreGraphics", "CoreHaptics", "CoreImage", "CoreLocation", "CoreMedia", "CoreML", "CoreMotion", "CoreText",
            "CryptoKit", "Darwin", "EventKit", "FoundationModels", "GameKit", "GameplayKit", "HealthKit", "HomeKit",
            "ImageIO", "Intents", "IOKit", "JavaScriptCore", "LocalAuthentication", "MapKit", "Metal", "MetalKit",
            "NaturalLanguage", "Network", "ObjectiveC", "os", "OSLog", "PassKit", "PDFKit", "Photos", "PhotosUI",
            "PlaygroundSupport", "QuartzCore", "RealityKit", "SafariServices", "SceneKit", "Security", "simd", "Speech",
            "SpriteKit", "StoreKit", "SwiftData", "SwiftUI", "System", "SystemConfiguration", "TipKit",
            "UniformTypeIdentifiers",
            "UserNotifications", "Vision", "WebKit", "WidgetKit",
        ])
    #endif
}
