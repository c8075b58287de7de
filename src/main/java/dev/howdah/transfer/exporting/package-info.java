/** The tool {@code export}. */
package dev.howdah.transfer.exporting;
