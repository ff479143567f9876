/**
 * Lists counted by brute force. It reads the rules and their formulas itself, and shares only value types with the
 * product. It trusts the rules to be valid, and knows nothing of {@code keep} or the retention.
 */
@NullMarked
package dev.hotboard.bench.count;

import org.jspecify.annotations.NullMarked;
