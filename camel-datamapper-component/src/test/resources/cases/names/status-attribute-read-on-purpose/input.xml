<Response status="error" message="Invalid API key"/>
