"""Reads a line of JSON for each call: a function's description and an event. Answers with its error, or with ""."""

import json
import os
import sys

import boto3

client = boto3.client("lambda", region_name=os.environ["AWS_REGION"], endpoint_url=os.environ["AWS_ENDPOINT_URL"])
for line in sys.stdin:
    description, event = json.loads(line)
    [name] = [each["FunctionName"] for each in client.list_functions()["Functions"] if each["Description"] == description]
    answer = client.invoke(FunctionName=name, Payload=json.dumps(event))
    payload = answer["Payload"].read().decode()
    print(json.dumps(payload if "FunctionError" in answer else ""), flush=True)
