/** Sqoop's tools, driven by Sqoop's command line. */
package dev.howdah.transfer;
