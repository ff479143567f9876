/** What the board's services share: ids, and the transaction that joins rows to their event. */
@NullMarked
package dev.hotboard.board;

import org.jspecify.annotations.NullMarked;
