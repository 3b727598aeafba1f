<Response><Error>bad password</Error><Orders/></Response>
