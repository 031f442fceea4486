import CCrypto

extension [UInt8] {
  /// RFC 4648's alphabet for addresses, without padding.
  var base64URL: String {
    var encoded = [UInt8](repeating: 0, count: (count + 2) / 3 * 4 + 1)
    let length = EVP_EncodeBlock(&encoded, self, Int32(count))
    let text = String(decoding: encoded.prefix(Int(length)), as: UTF8.self)
    return text.filter { $0 != "=" }.swapping(["+": "-", "/": "_"])
  }

  /// Takes it with or without padding.
  init?(base64URL text: String) {
    let digits = text.filter { $0 != "=" }
    let padding = -digits.utf8.count & 3
    let standard = digits.swapping(["-": "+", "_": "/"]) + String(repeating: "=", count: padding)
    var decoded = [UInt8](repeating: 0, count: standard.utf8.count)
    let length = Int(EVP_DecodeBlock(&decoded, standard, Int32(standard.utf8.count)))
    guard length >= padding else { return nil }
    self = Array(decoded.prefix(length - padding))
    // libcrypto passes over white space, which would shift the length.
    guard base64URL == digits else { return nil }
  }
}

extension String {
  fileprivate func swapping(_ swaps: [Character: Character]) -> String { String(map { swaps[$0] ?? $0 }) }
}
