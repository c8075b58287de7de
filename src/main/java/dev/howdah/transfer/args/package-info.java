/** Sqoop's command line. */
package dev.howdah.transfer.args;
