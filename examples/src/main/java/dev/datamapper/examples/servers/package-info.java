/** Local stand-ins for a vendor's web service and a partner's FTP server. They listen on loopback only. */
@NullMarked
package dev.datamapper.examples.servers;

import org.jspecify.annotations.NullMarked;
