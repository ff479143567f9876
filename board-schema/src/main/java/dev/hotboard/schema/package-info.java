/** The board's tables, as both the roles that write them and the role that reads them see an article. */
@NullMarked
package dev.hotboard.schema;

import org.jspecify.annotations.NullMarked;
