/** The tool {@code merge}, which an incremental import uses too. */
package dev.howdah.transfer.merging;
