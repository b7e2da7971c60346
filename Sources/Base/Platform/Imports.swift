// This module hides what differs between Linux and macOS. It re-exports the C library and Foundation, whose module
// names differ too. No other module re-exports anything. On Linux, FoundationEssentials avoids loading ICU at every
// start.

#if canImport(Darwin)
    @_exported import Darwin
    @_exported import Foundation

    typealias ThreadSlot = pthread_t?
    package let coreFileLimit = RLIMIT_CORE
    package let namesLibrariesBySoname = false
    package let canForbidSystemCalls = false
    /// The same as `C.UTF-8`, which macOS has only from version 15.
    package let plainLocaleVariables = ["LANG": "C", "LC_CTYPE": "UTF-8"]

    /// Where the system keeps the user's temporary files, caches and other state, apart from the home folder.
    package let systemUserFolders = [_CS_DARWIN_USER_TEMP_DIR, _CS_DARWIN_USER_CACHE_DIR, _CS_DARWIN_USER_DIR]
        .compactMap { name -> Path? in
            var text = [CChar](repeating: 0, count: Int(PATH_MAX))
            guard confstr(name, &text, text.count) > 0 else { return nil }
            return Path(String(decoding: text.prefix { $0 != 0 }.map(UInt8.init(bitPattern:)), as: UTF8.self)).resolved
        }

    /// The running program's own file.
    package var executableFile: Path? { Bundle.main.executablePath.map { Path($0) } }
#else
    @_exported import FoundationEssentials
    @_exported import Glibc

    typealias ThreadSlot = pthread_t
    package let coreFileLimit = __rlimit_resource_t(RLIMIT_CORE.rawValue)
    package let namesLibrariesBySoname = true
    package let canForbidSystemCalls = true
    package let plainLocaleVariables = ["LANG": "C.UTF-8"]
    package let systemUserFolders: [Path] = []

    /// The running program's own file.
    package var executableFile: Path? { Path("/proc/self/exe") }
#endif

extension stat {
    /// When the content or the metadata last changed, in nanoseconds. Unlike the modification time, it cannot be set.
    var changeTime: Int {
        #if canImport(Darwin)
            st_ctimespec.tv_sec * 1_000_000_000 + st_ctimespec.tv_nsec
        #else
            st_ctim.tv_sec * 1_000_000_000 + st_ctim.tv_nsec
        #endif
    }

    #if canImport(Darwin)
        var accessed: timespec { st_atimespec }
        var modified: timespec { st_mtimespec }
    #else
        var accessed: timespec { st_atim }
        var modified: timespec { st_mtim }
    #endif
}

/// The words of this machine's target triple, as compilers name it.
package let targetWords: [String] = {
    #if arch(arm64)
        let processor = "aarch64"
    #else
        let processor = "x86_64"
    #endif
    #if canImport(Darwin)
        return [processor, "apple", "darwin"]
    #else
        return [processor, "linux", "gnu"]
    #endif
}()
