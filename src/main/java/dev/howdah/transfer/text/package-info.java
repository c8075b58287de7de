/** Delimited text: Sqoop's bytes, with quotes added only where a value would not read back. */
package dev.howdah.transfer.text;
