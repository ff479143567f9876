package dev.hotboard.query.list;

/** Those who follow one query. */
public interface Audience {
    /** Whether any of them has yet to get the page with that {@link RenderedList#tag}. */
    boolean lacks(String tag);

    void send(RenderedList list);

    /** The served rules have no such list any more. */
    void end();
}
