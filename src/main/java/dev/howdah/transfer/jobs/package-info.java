/** The tool {@code job}: saved command lines and their last values. */
package dev.howdah.transfer.jobs;
