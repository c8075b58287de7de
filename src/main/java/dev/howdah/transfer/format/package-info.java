/** The file formats, and folders of files in them. */
package dev.howdah.transfer.format;
