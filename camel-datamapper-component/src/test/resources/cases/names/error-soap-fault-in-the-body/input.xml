<s:Envelope xmlns:s="http://schemas.xmlsoap.org/soap/envelope/"><s:Body><s:Fault><faultstring>token expired</faultstring></s:Fault></s:Body></s:Envelope>
