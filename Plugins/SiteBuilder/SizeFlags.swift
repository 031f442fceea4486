/// Holds back the optimisations that copy code, even under `-Osize`. The download is a sixth smaller for it.
///
/// The names are the compiler's own, and a version that lacks one passes over it.
enum SizeFlags {
  private static let copyingPasses = [
    "closure-specialize", "closure-specialization", "function-signature-opts", "capture-prop",
    "constant-capture-propagation", "stack-promotion", "jumpthread-simplify-cfg", "loop-unroll",
    "loop-rotate", "array-property-opt", "cowarray-opt",
  ]
  private static let inliningPasses = ["inline", "late-inline"]
  /// In Embedded Swift these are ordinary functions, and would be copied to thousands of places.
  private static let runtimeFunctions = [
    "swift_retain", "swift_retain_n", "swift_once", "swift_isUniquelyReferenced_nonNull_native",
  ]

  /// A function with one caller would otherwise become part of it, whatever its size. Kept apart, it can be
  /// downloaded later, and a browser compiles it only when it is first called.
  static let largeFunctionsApart = "-inline-max-stacksize=32"

  /// - Parameter inlining: Worth its size only where loops run over years of days.
  static func flags(inlining: Bool) -> [String] {
    let passes = copyingPasses + (inlining ? [] : inliningPasses)
    let options =
      ["-sil-disable-pass=\(passes.joined(separator: ","))", largeFunctionsApart]
      + runtimeFunctions.map { "-force-attribute=\($0):noinline" }
    return options.flatMap { ["-Xllvm", $0] }
  }
}
