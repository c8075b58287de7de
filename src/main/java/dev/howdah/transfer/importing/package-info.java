/** The tools {@code import} and {@code import-all-tables}. */
package dev.howdah.transfer.importing;
