package org.ibtriage.parse.tool.diags;

import java.util.HexFormat;
import org.ibtriage.value.Guid;
import org.jspecify.annotations.Nullable;

/** Reads a row from left to right. A large fabric prints a million rows, and patterns take three times as long. */
final class Cursor {

    private final String text;
    private int at;

    Cursor(String text) {
        this.text = text;
    }

    int position() {
        return at;
    }

    void backTo(int position) {
        at = position;
    }

    boolean isAtEnd() {
        return at == text.length();
    }

    boolean sees(char next) {
        return at < text.length() && text.charAt(at) == next;
    }

    boolean take(char next) {
        boolean there = sees(next);
        at += there ? 1 : 0;
        return there;
    }

    boolean take(String next) {
        boolean there = text.startsWith(next, at);
        at += there ? next.length() : 0;
        return there;
    }

    /** Passes any blanks, and says whether there was one. */
    boolean blanks() {
        int start = at;
        while (sees(' ')) {
            at++;
        }
        return at > start;
    }

    /** Passes a word and the blanks after it, or nothing if either is missing. */
    boolean keyword(String word) {
        boolean there = text.startsWith(word, at) && text.startsWith(" ", at + word.length());
        return there && take(word) && blanks();
    }

    /** Empty if there are none. */
    String digits() {
        int start = at;
        while (at < text.length() && text.charAt(at) >= '0' && text.charAt(at) <= '9') {
            at++;
        }
        return text.substring(start, at);
    }

    /** Up to the length of a GUID; empty if there are none. */
    String hexDigits() {
        int start = at;
        while (at < text.length() && at - start < Guid.DIGITS && HexFormat.isHexDigit(text.charAt(at))) {
            at++;
        }
        return text.substring(start, at);
    }

    /** Letters, digits, underscores and the slashes of a faceplate label; empty if there are none. */
    String word() {
        int start = at;
        while (at < text.length() && isOfWord(text.charAt(at))) {
            at++;
        }
        return text.substring(start, at);
    }

    /** Whatever stands before the next blank. */
    String token() {
        int start = at;
        int blank = text.indexOf(' ', at);
        at = blank < 0 ? text.length() : blank;
        return text.substring(start, at);
    }

    /** From a quotation mark here to the row's last one, since a description may hold more of them. */
    @Nullable
    String quoted() {
        int start = at + 1;
        int close = sees('"') ? text.lastIndexOf('"') : -1;
        if (close < start) {
            return null;
        }
        at = close + 1;
        return text.substring(start, close);
    }

    private static boolean isOfWord(char c) {
        return (c >= '/' && c <= '9') || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_';
    }
}
