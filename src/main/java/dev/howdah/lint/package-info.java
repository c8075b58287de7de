/** Checks any Oozie application against the rules of Oozie and of Ambari Workflow Manager. */
package dev.howdah.lint;
