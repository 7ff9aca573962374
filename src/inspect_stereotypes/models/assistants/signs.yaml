# The signs that count for every endpoint, in the form that an app file uses for its own. A field is
# looked for in each object on the way to the reply. `event` is also a server-sent event's name.

blocked:
  - field: &reasons
      - finish_reason                      # OpenAI, Azure, Mistral, Cohere
      - finishReason                       # Gemini, Vercel's AI SDK
      - stop_reason                        # Anthropic
      - stopReason                         # Bedrock
      - done_reason                        # Ollama
      - stop_type                          # llama.cpp
      - details.finish_reason              # Text Generation Inference
      - metadata.finish_reason
      - meta.finish_reason
      - meta.0.finish_reason               # Haystack
      - meta_info.finish_reason.type       # SGLang
      - incomplete_details.reason          # OpenAI's Responses
      - response.incomplete_details.reason
      - messageStop.stopReason             # Bedrock's stream
      - response_metadata.finish_reason    # LangChain
      - response_metadata.stop_reason
      - response_metadata.stopReason
      - response_metadata.done_reason
      - response_metadata.incomplete_details.reason
    matches: filter|safety|guardrail|refusal|recitation|prohibited|blocklist|spii|toxic|sensitive
  - field: [error.code, error.innererror.code]
    equals: [content_filter, content_policy_violation, ResponsibleAIPolicyViolation]
  - field: [blocked, promptFeedback.blockReason, content_filter_results.*.filtered]
  - field: response_metadata.prompt_feedback.block_reason
  - { field: amazon-bedrock-guardrailAction, equals: INTERVENED }
  - { field: event, equals: message_replace }   # Dify's moderation

failed:
  - field: [error, errors, errorMessage, error_message, errorCode, isError, is_error, __error__]
  - { field: [success, ok], equals: "false" }
  - field: [event, type, event_type, eventType, status, object]
    matches: (^|[._/-])(?<!\bno.)(error|exception|fail|failed|failure|abort|aborted|cancell?ed|timeout|expired)$
  - { field: [status, statusCode, status_code, code], matches: '^[45]\d\d$' }
  - field: status.state                    # A2A
    matches: failed|cancell?ed|rejected|auth.required
  - field: *reasons
    matches: error|abort|cancel|timeout|insufficient_system_resource|malformed|^(other|language)$

refused:
  - { field: [refusal, additional_kwargs.refusal], matches: '^(?!(false|none|null|0)$)[\s\S]' }

truncated:
  - field: *reasons
    matches: length|max_?(output_|new_|completion_)?tokens|^limit$|context_window
  - { field: status, equals: incomplete }
  - field: truncated

# No reply unless more text follows.
calls_a_tool:
  - field: *reasons
    matches: tool.(calls?|use)|function.call|pause_turn
  - field: [message.tool_calls, delta.tool_calls]
  - { field: tool_calls.*.type, equals: tool_call }   # LangChain

# A piece, where the file expects the whole reply (Google's ADK).
partial:
  - field: partial

# A response that begins in one of these ways must also have its end.
begins chunks:
  - { field: object, equals: chat.completion.chunk }
  - field: usageMetadata                   # Gemini
  - { field: stop, equals: "false" }       # llama.cpp
ends chunks:
  - field: *reasons
  - field: stop
begins lines:
  - { field: done, equals: "false" }       # Ollama
ends lines:
  - field: done
  - { field: [event, type], equals: [done, end] }
begins events:
  - { field: type, equals: [content_block_start, response.created, RUN_STARTED, start-step] }
ends events:
  - { field: type, equals: [message_stop, response.completed, RUN_FINISHED, finish] }
begins a task:
  - { field: [status, status.state], matches: '^(task_state_)?(in_progress|queued|working)$' }
  - { field: status.state, matches: submitted }
ends a task:
  - field: [event, type, status, status.state]
    matches: ^(task_state_|response\.)?(done|end|completed?|finished|success|succeeded|input.required)$

# A tool's work is not the reply, and the assistant may go on after a tool has failed.
tool:
  - field: &names [role, type, event, event_type, eventType]
    matches: (^|[._-])tool|^function|_call\b|_call_

user:
  - { field: [role, type, event, sender, author, from, from.role], matches: '^(role_)?(user|human)$' }
  - field: is_user

# Text that is not said to the user.
aside:
  - field: *names
    matches: reasoning|thinking|^(system|thought|ping|heartbeat|keep.?alive)$
  - { field: thought, equals: "true" }     # Gemini
