/** MySQL connections, transactions and migrations. */
@NullMarked
package dev.hotboard.plumbing.sql;

import org.jspecify.annotations.NullMarked;
