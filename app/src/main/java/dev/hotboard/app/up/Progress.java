package dev.hotboard.app.up;

import dev.hotboard.events.Text;
import java.io.PrintWriter;
import java.util.function.Consumer;

/** Prints a line at once, from any thread. */
record Progress(PrintWriter out) implements Consumer<String> {
    @Override
    public void accept(String line) {
        out.println(Text.printable(line));
        out.flush();
    }
}
