package dev.hotboard.app.importer;

/** The order of day, month and year in a date of numbers. */
enum DateOrder {
    DMY,
    MDY,
    YMD
}
