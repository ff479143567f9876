/** The figures, as JSON, as a table and as a chart. */
@NullMarked
package dev.hotboard.bench.report;

import org.jspecify.annotations.NullMarked;
