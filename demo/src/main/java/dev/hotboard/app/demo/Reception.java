package dev.hotboard.app.demo;

/** How readers take an article: the percentages of its visits that end in each reaction. */
record Reception(int likes, int downvotes, int saves, int comments) {
    static final Reception LOVED = new Reception(90, 3, 10, 30);
    static final Reception USEFUL = new Reception(55, 5, 85, 20);
    static final Reception DIVISIVE = new Reception(62, 38, 5, 40);
    static final Reception POOR = new Reception(5, 60, 0, 0);
}
