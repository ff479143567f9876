/** The {@code import} command: a site's own history, from CSV or NDJSON to the events topic. */
@NullMarked
package dev.hotboard.app.importer;

import org.jspecify.annotations.NullMarked;
