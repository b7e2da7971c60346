/// Apple's frameworks that documentation commonly imports.
package enum AppleFrameworks {
    private static let notOnMacOS: Set<String> = [
        "ActivityKit", "ARKit", "CarPlay", "ClockKit", "MessageUI", "UIKit", "WatchConnectivity", "WatchKit",
    ]

    #if canImport(Darwin)
        package static let missingHere = notOnMacOS
    #else
        package static let missingHere = notOnMacOS.union([
            "Accelerate", "AppIntents", "AppKit", "AuthenticationServices", "AVFoundation", "AVKit", "BackgroundTasks",
            "Charts", "CloudKit", "Cocoa", "Combine", "CommonCrypto", "Contacts", "CoreBluetooth", "CoreData",
            "CoreGraphics", "CoreHaptics", "CoreImage", "CoreLocation", "CoreMedia", "CoreML", "CoreMotion", "CoreText",
            "CryptoKit", "Darwin", "EventKit", "FoundationModels", "GameKit", "GameplayKit", "HealthKit", "HomeKit",
            "ImageIO", "Intents", "IOKit", "JavaScriptCore", "LocalAuthentication", "MapKit", "Metal", "MetalKit",
            "NaturalLanguage", "Network", "ObjectiveC", "os", "OSLog", "PassKit", "PDFKit", "Photos", "PhotosUI",
            "PlaygroundSupport", "QuartzCore", "RealityKit", "SafariServices", "SceneKit", "Security", "simd", "Speech",
            "SpriteKit", "StoreKit", "SwiftData", "SwiftUI", "SystemConfiguration", "TipKit", "UniformTypeIdentifiers",
            "UserNotifications", "Vision", "WebKit", "WidgetKit",
        ])
    #endif
}
