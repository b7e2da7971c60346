import DocgenCBrotli
import DocgenCZlib
import DocgenCZstd

/// The content codings of HTTP. No other file touches their C libraries.
enum Decompression {
    private typealias Outcome = (count: Int, isWhole: Bool)

    /// As much as can be read, up to `limit` bytes. Nil for a coding that is not known.
    static func of(_ bytes: [UInt8], coding: String, limit: Int) -> (bytes: [UInt8], isWhole: Bool)? {
        var input = bytes
        var outcome: Outcome?
        let output = [UInt8](unsafeUninitializedCapacity: limit) { output, count in
            let output = output
            outcome = input.withUnsafeMutableBufferPointer { input in
                switch coding {
                case "gzip", "x-gzip", "deflate": zlib(input, into: output)
                case "br": brotli(input, into: output)
                case "zstd": zstandard(input, into: output)
                default: nil
                }
            }
            count = outcome?.count ?? 0
        }
        return outcome.map { (output, $0.isWhole) }
    }

    private static func zlib(_ input: UnsafeMutableBufferPointer<UInt8>, into output: UnsafeMutableBufferPointer<UInt8>)
        -> Outcome
    {
        var stream = z_stream()
        stream.next_in = input.baseAddress
        stream.avail_in = UInt32(input.count)
        stream.next_out = output.baseAddress
        stream.avail_out = UInt32(output.count)
        // With 32 added, zlib takes the header of either gzip or deflate.
        guard inflateInit2_(&stream, MAX_WBITS + 32, ZLIB_VERSION, Int32(MemoryLayout<z_stream>.size)) == Z_OK else {
            return (0, false)
        }
        defer { inflateEnd(&stream) }
        let status = inflate(&stream, Z_SYNC_FLUSH)
        return (output.count - Int(stream.avail_out), status == Z_STREAM_END && stream.avail_in == 0)
    }

    private static func brotli(
        _ input: UnsafeMutableBufferPointer<UInt8>, into output: UnsafeMutableBufferPointer<UInt8>
    ) -> Outcome {
        var count = output.count
        let status = BrotliDecoderDecompress(input.count, input.baseAddress, &count, output.baseAddress)
        return (count, status == BROTLI_DECODER_RESULT_SUCCESS)
    }

    private static func zstandard(
        _ input: UnsafeMutableBufferPointer<UInt8>, into output: UnsafeMutableBufferPointer<UInt8>
    ) -> Outcome {
        let context = ZSTD_createDCtx()
        defer { ZSTD_freeDCtx(context) }
        var source = ZSTD_inBuffer(src: input.baseAddress, size: input.count, pos: 0)
        var target = ZSTD_outBuffer(dst: output.baseAddress, size: output.count, pos: 0)
        let left = ZSTD_decompressStream(context, &target, &source)
        return (target.pos, left == 0 && source.pos == source.size)
    }
}
