/**
 * Rows on their way between a database and files.
 *
 * <p>A row is an array of values, and a value is null or bytes: raw for a binary column, and else
 * UTF-8 text as MySQL spells it. So most values go from the wire to a file without being decoded.
 */
package dev.howdah.transfer.row;
